Resources:
  AnnotationsQueue:
    Type: AWS::SQS::Queue
    Properties:
      SqsManagedSseEnabled: true
      VisibilityTimeout: 360 # longer than the function may run
      RedrivePolicy:
        deadLetterTargetArn: !GetAtt AnnotationsDeadLetters.Arn
        maxReceiveCount: 5

  AnnotationsQueuePolicy:
    Type: AWS::SQS::QueuePolicy
    Properties:
      Queues:
        - !Ref AnnotationsQueue
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal:
              Service: s3.amazonaws.com
            Action: sqs:SendMessage
            Resource: !GetAtt AnnotationsQueue.Arn
            # Naming the bucket would make a cycle. The function's role can read no other bucket.
            Condition:
              StringEquals:
                aws:SourceAccount: !Ref AWS::AccountId

  AnnotationsDeadLetters:
    Type: AWS::SQS::Queue
    Properties: &dead-letters
      SqsManagedSseEnabled: true
      MessageRetentionPeriod: 1209600 # 14 days, the longest

  ScheduleDeadLetters:
    Type: AWS::SQS::Queue
    Properties: *dead-letters

extensions:
  ScheduleLambdaFunction:
    Properties:
      DeadLetterConfig:
        TargetArn: !GetAtt ScheduleDeadLetters.Arn
