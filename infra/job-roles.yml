# The roles of bulk jobs, laid out as in roles.yml. None may write under inbox/, so no job can start another.
Resources:
  InboxRole:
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
                Resource: !GetAtt InboxLogGroup.Arn
              - Effect: Allow
                Action: [sqs:ReceiveMessage, sqs:DeleteMessage, sqs:GetQueueAttributes]
                Resource: !GetAtt InboxQueue.Arn
        - PolicyName: handler
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - &get-and-put-items
                Effect: Allow
                Action: [dynamodb:BatchGetItem, dynamodb:PutItem]
                Resource: !GetAtt StoreTable.Arn
              - &read-inbox
                Effect: Allow
                Action: s3:GetObjectVersion
                Resource: !Sub ${CorpusBucket.Arn}/inbox/*
              - &list-corpora
                Effect: Allow
                Action: s3:ListBucket
                Resource: !GetAtt CorpusBucket.Arn
              - Effect: Allow
                Action: states:StartExecution
                Resource: !Ref JobMachine

  JobPlanRole:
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
                Resource: !GetAtt JobPlanLogGroup.Arn
        - PolicyName: handler
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - *get-and-put-items
              - &query-items
                Effect: Allow
                Action: dynamodb:Query
                Resource: !GetAtt StoreTable.Arn
              - *read-inbox
              - *list-corpora
              - &read-models
                Effect: Allow
                Action: s3:GetObject
                Resource: !Sub ${StoreBucket.Arn}/models/*
              - &tell-missing-from-forbidden
                Effect: Allow
                Action: s3:ListBucket
                Resource: !GetAtt StoreBucket.Arn
              - &read-scratch
                Effect: Allow
                Action: s3:GetObject
                Resource: !Sub ${CorpusBucket.Arn}/scratch/*
              - &write-scratch
                Effect: Allow
                Action: s3:PutObject
                Resource: !Sub ${CorpusBucket.Arn}/scratch/*
              - &clear-scratch
                Effect: Allow
                Action: s3:DeleteObject
                Resource: !Sub ${CorpusBucket.Arn}/scratch/*

  JobTagRole:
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
                Resource: !GetAtt JobTagLogGroup.Arn
        - PolicyName: handler
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - *get-and-put-items
              - *list-corpora
              - *read-models
              - *tell-missing-from-forbidden
              - *read-scratch
              - *write-scratch

  JobAssembleRole:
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
                Resource: !GetAtt JobAssembleLogGroup.Arn
        - PolicyName: handler
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - *get-and-put-items
              - *query-items
              - *list-corpora
              - *read-scratch
              - *clear-scratch
              - Effect: Allow
                Action: [s3:PutObject, s3:AbortMultipartUpload]
                Resource: !Sub ${CorpusBucket.Arn}/outbox/*

  JobFailRole:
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
                Resource: !GetAtt JobFailLogGroup.Arn
        - PolicyName: handler
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - *get-and-put-items
              - *list-corpora
              - *clear-scratch

  JobMachineRole:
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
                  - !GetAtt JobPlanLambdaFunction.Arn
                  - !GetAtt JobTagLambdaFunction.Arn
                  - !GetAtt JobAssembleLambdaFunction.Arn
                  - !GetAtt JobFailLambdaFunction.Arn

  # A Distributed Map runs each item as an execution of its own machine. Inside the role, this would make a cycle.
  JobMachineChildren:
    Type: AWS::IAM::RolePolicy
    Properties:
      RoleName: !Ref JobMachineRole
      PolicyName: children
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: states:StartExecution
            Resource: !Ref JobMachine
          - Effect: Allow
            Action: [states:DescribeExecution, states:StopExecution]
            Resource:
              - !Sub arn:${AWS::Partition}:states:${AWS::Region}:${AWS::AccountId}:execution:${JobMachine.Name}:*
              - !Sub arn:${AWS::Partition}:states:${AWS::Region}:${AWS::AccountId}:execution:${JobMachine.Name}/*
