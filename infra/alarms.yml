Parameters:
  AlarmAddress:
    Type: String
    Default: ${self:custom.alarmEmail}

Conditions:
  HasAlarmEmail:
    Fn::Not:
      - Fn::Equals: [!Ref AlarmAddress, ""]

Resources:
  AlarmTopic:
    Type: AWS::SNS::Topic

  AlarmEmail:
    Type: AWS::SNS::Subscription
    Condition: HasAlarmEmail
    Properties:
      TopicArn: !Ref AlarmTopic
      Protocol: email
      Endpoint: !Ref AlarmAddress

  ApiErrorsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      <<: &above-zero
        Statistic: Sum
        Period: 300
        EvaluationPeriods: 1
        ComparisonOperator: GreaterThanThreshold
        Threshold: 0
        TreatMissingData: notBreaching
        AlarmActions:
          - !Ref AlarmTopic
      AlarmDescription: The API answered with a 5xx status. See the log of the api function.
      Namespace: AWS/ApiGateway
      MetricName: 5xx
      Dimensions:
        - Name: ApiId
          Value: !Ref HttpApi

  TrainingFailedAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      <<: *above-zero
      AlarmDescription: A training run failed. GET /v1/training-runs says why.
      Namespace: AWS/States
      MetricName: ExecutionsFailed
      Dimensions:
        - Name: StateMachineArn
          Value: !Ref TrainingMachine

  FilesRejectedAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      <<: *above-zero
      AlarmDescription: An annotation file was rejected. The bucket has the cause under reports/rejected/.
      Namespace: Lexema
      MetricName: FilesRejected
      Dimensions:
        - Name: service
          Value: ${self:service}-${sls:stage}

  AnnotationsDeadLettersAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      <<: *above-zero
      AlarmDescription: An annotation file could not be imported in five tries. Mend the cause and redrive the queue.
      Namespace: AWS/SQS
      MetricName: ApproximateNumberOfMessagesVisible
      Dimensions:
        - Name: QueueName
          Value: !GetAtt AnnotationsDeadLetters.QueueName

  ScheduleDeadLettersAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      <<: *above-zero
      AlarmDescription: The nightly training could not be started. See the log of the schedule function.
      Namespace: AWS/SQS
      MetricName: ApproximateNumberOfMessagesVisible
      Dimensions:
        - Name: QueueName
          Value: !GetAtt ScheduleDeadLetters.QueueName

  JobFailedAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      <<: *above-zero
      AlarmDescription: A bulk job failed. GET /v1/jobs says why.
      Namespace: AWS/States
      MetricName: ExecutionsFailed
      Dimensions:
        - Name: StateMachineArn
          Value: !Ref JobMachine

  InboxDeadLettersAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      <<: *above-zero
      AlarmDescription: A corpus landed, and its job could not be started in five tries. Mend the cause and redrive the queue.
      Namespace: AWS/SQS
      MetricName: ApproximateNumberOfMessagesVisible
      Dimensions:
        - Name: QueueName
          Value: !GetAtt InboxDeadLetters.QueueName

Outputs:
  AlarmTopic:
    Description: Subscribe to this topic to hear of failures
    Value: !Ref AlarmTopic
