# `runtime` is what Lambda does for a function, and `handler` is what its code calls.
# test/integration/ compares both with what happens, so an unused permission fails as a missing one does.
Resources:
  ApiRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument: &lambda
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal:
              Service: lambda.amazonaws.com
            Action: sts:AssumeRole
      Policies:
        - PolicyName: runtime
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: !GetAtt ApiLogGroup.Arn
        - PolicyName: handler
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - &get-and-put-items
                Effect: Allow
                Action: [dynamodb:BatchGetItem, dynamodb:PutItem]
                Resource: !GetAtt StoreTable.Arn
              - &query-items
                Effect: Allow
                Action: dynamodb:Query
                Resource: !GetAtt StoreTable.Arn
              - &delete-items
                Effect: Allow
                Action: dynamodb:DeleteItem
                Resource: !GetAtt StoreTable.Arn
              - &read-models
                Effect: Allow
                Action: s3:GetObject
                Resource: !Sub ${StoreBucket.Arn}/models/*
              - &write-models
                Effect: Allow
                Action: s3:PutObject
                Resource: !Sub ${StoreBucket.Arn}/models/*
              - &tell-missing-from-forbidden
                Effect: Allow
                Action: s3:ListBucket
                Resource: !GetAtt StoreBucket.Arn
              - &start-training
                Effect: Allow
                Action: states:StartExecution
                Resource: !Ref TrainingMachine
              # A presigned link acts with the permissions of the role that signed it.
              - Effect: Allow
                Action: s3:PutObject
                Resource: !Sub ${CorpusBucket.Arn}/inbox/*
              - Effect: Allow
                Action: s3:GetObject
                Resource: !Sub ${CorpusBucket.Arn}/outbox/*
              - Effect: Allow
                Action: s3:ListBucket
                Resource: !GetAtt CorpusBucket.Arn

  AnnotationsRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument: *lambda
      Policies:
        - PolicyName: runtime
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: !GetAtt AnnotationsLogGroup.Arn
              - Effect: Allow
                Action: [sqs:ReceiveMessage, sqs:DeleteMessage, sqs:GetQueueAttributes]
                Resource: !GetAtt AnnotationsQueue.Arn
        - PolicyName: handler
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - *get-and-put-items
              - *query-items
              - Effect: Allow
                Action: s3:GetObjectVersion
                Resource: !Sub ${StoreBucket.Arn}/annotations/*
              - Effect: Allow
                Action: s3:PutObject
                Resource: !Sub ${StoreBucket.Arn}/reports/*
              - *read-models
              - *tell-missing-from-forbidden
              - *start-training

  ScheduleRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument: *lambda
      Policies:
        - PolicyName: runtime
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: !GetAtt ScheduleLogGroup.Arn
              - Effect: Allow
                Action: sqs:SendMessage
                Resource: !GetAtt ScheduleDeadLetters.Arn
        - PolicyName: handler
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - *get-and-put-items
              - *start-training

  PlanRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument: *lambda
      Policies:
        - PolicyName: runtime
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: !GetAtt PlanLogGroup.Arn
        - PolicyName: handler
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - *get-and-put-items
              - *query-items
              - *read-models
              - *tell-missing-from-forbidden

  TrainRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument: *lambda
      Policies:
        - PolicyName: runtime
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: !GetAtt TrainLogGroup.Arn
        - PolicyName: handler
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - *get-and-put-items
              - *query-items
              - *delete-items
              - *read-models
              - *write-models
              - *tell-missing-from-forbidden

  PublishRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument: *lambda
      Policies:
        - PolicyName: runtime
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: !GetAtt PublishLogGroup.Arn
        - PolicyName: handler
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - *get-and-put-items
              - *query-items
              - *delete-items
              - *read-models
              - *tell-missing-from-forbidden

  FailRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument: *lambda
      Policies:
        - PolicyName: runtime
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: !GetAtt FailLogGroup.Arn
        - PolicyName: handler
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - *get-and-put-items
              - *query-items

  TrainingMachineRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal:
              Service: states.amazonaws.com
            Action: sts:AssumeRole
      Policies:
        - PolicyName: steps
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: lambda:InvokeFunction
                Resource:
                  - !GetAtt PlanLambdaFunction.Arn
                  - !GetAtt TrainLambdaFunction.Arn
                  - !GetAtt PublishLambdaFunction.Arn
                  - !GetAtt FailLambdaFunction.Arn
