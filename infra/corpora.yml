Resources:
  # A bucket of its own, so that links and CORS open no way to the store. Like the store, it outlives the stack.
  CorpusBucket:
    Type: AWS::S3::Bucket
    DeletionPolicy: Retain
    UpdateReplacePolicy: Retain
    DependsOn: InboxQueuePolicy # S3 tries the queue when the notification is set up
    Properties:
      PublicAccessBlockConfiguration:
        BlockPublicAcls: true
        BlockPublicPolicy: true
        IgnorePublicAcls: true
        RestrictPublicBuckets: true
      OwnershipControls:
        Rules:
          - ObjectOwnership: BucketOwnerEnforced
      BucketEncryption:
        ServerSideEncryptionConfiguration:
          - ServerSideEncryptionByDefault:
              SSEAlgorithm: AES256
      VersioningConfiguration:
        Status: Enabled
      CorsConfiguration:
        CorsRules:
          - AllowedOrigins: ${file(infra/settings.cjs):origins}
            AllowedMethods: [GET, PUT]
            AllowedHeaders: ["*"]
            ExposedHeaders: [Content-Disposition]
            MaxAge: 3600
      LifecycleConfiguration:
        Rules:
          - Id: abandoned-uploads
            Status: Enabled
            AbortIncompleteMultipartUpload:
              DaysAfterInitiation: 2
          # In a versioned bucket, expiry only hides an object. The other two settings remove it and its marker.
          - Id: scratch
            Status: Enabled
            Prefix: scratch/
            ExpirationInDays: 7
            NoncurrentVersionExpiration:
              NoncurrentDays: 1
          - Id: scratch-markers
            Status: Enabled
            Prefix: scratch/
            ExpiredObjectDeleteMarker: true
      NotificationConfiguration:
        QueueConfigurations:
          - Event: s3:ObjectCreated:*
            Queue: !GetAtt InboxQueue.Arn
            Filter:
              S3Key:
                Rules:
                  - Name: prefix
                    Value: inbox/

  CorpusBucketPolicy:
    Type: AWS::S3::BucketPolicy
    DeletionPolicy: Retain
    UpdateReplacePolicy: Retain
    Properties:
      Bucket: !Ref CorpusBucket
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Deny
            Principal: "*"
            Action: s3:*
            Resource:
              - !GetAtt CorpusBucket.Arn
              - !Sub ${CorpusBucket.Arn}/*
            Condition:
              Bool:
                aws:SecureTransport: "false"

  InboxQueue:
    Type: AWS::SQS::Queue
    Properties:
      SqsManagedSseEnabled: true
      VisibilityTimeout: 120 # longer than the function may run
      RedrivePolicy:
        deadLetterTargetArn: !GetAtt InboxDeadLetters.Arn
        maxReceiveCount: 5

  InboxQueuePolicy:
    Type: AWS::SQS::QueuePolicy
    Properties:
      Queues:
        - !Ref InboxQueue
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal:
              Service: s3.amazonaws.com
            Action: sqs:SendMessage
            Resource: !GetAtt InboxQueue.Arn
            # Naming the bucket would make a cycle. A job reads from no other bucket.
            Condition:
              StringEquals:
                aws:SourceAccount: !Ref AWS::AccountId

  InboxDeadLetters:
    Type: AWS::SQS::Queue
    Properties:
      SqsManagedSseEnabled: true
      MessageRetentionPeriod: 1209600 # 14 days, the longest

Outputs:
  CorpusBucket:
    Description: Corpora go under inbox/LANG/, and results come under outbox/
    Value: !Ref CorpusBucket
