Resources:
  TrainingMachine:
    Type: AWS::StepFunctions::StateMachine
    Properties:
      RoleArn: !GetAtt TrainingMachineRole.Arn
      Definition:
        Comment: Trains the stale models of one language. The input is {id, lang, waitSeconds}.
        StartAt: Wait for the burst to end
        States:
          Wait for the burst to end:
            Type: Wait
            SecondsPath: $.waitSeconds
            Next: Plan

          Plan:
            Type: Task
            Resource: !GetAtt PlanLambdaFunction.Arn
            # Every step is safe to repeat.
            Retry: &retry
              - ErrorEquals: [Lambda.TooManyRequestsException]
                IntervalSeconds: 5
                BackoffRate: 2
                MaxAttempts: 8
                JitterStrategy: FULL
              - ErrorEquals: [States.ALL]
                IntervalSeconds: 2
                BackoffRate: 2
                MaxAttempts: 3
            Catch: &end-the-run
              - ErrorEquals: [States.ALL]
                ResultPath: $.error
                Next: Record the failure
            Next: Train each part

          Train each part:
            Type: Map
            ItemsPath: $.items
            MaxConcurrency: 4 # a new account may run only 10 functions at once, and the API needs its share
            ItemProcessor:
              ProcessorConfig:
                Mode: INLINE
              StartAt: Train
              States:
                Train:
                  Type: Task
                  Resource: !GetAtt TrainLambdaFunction.Arn
                  Retry: *retry
                  Catch:
                    - ErrorEquals: [States.ALL]
                      Next: Leave the part
                  End: true
                Leave the part:
                  Type: Pass
                  Comment: Publish finds in the store which models were not trained.
                  Result: { failed: true }
                  End: true
            ResultPath: $.items
            Catch: *end-the-run
            Next: Publish

          Publish:
            Type: Task
            Resource: !GetAtt PublishLambdaFunction.Arn
            Retry: *retry
            Catch: *end-the-run
            Next: Did every model train

          Did every model train:
            Type: Choice
            Choices:
              - Variable: $.status
                StringEquals: succeeded
                Next: Succeeded
            Default: Failed

          Record the failure:
            Type: Task
            Resource: !GetAtt FailLambdaFunction.Arn
            Retry: *retry
            Next: Failed

          Succeeded:
            Type: Succeed

          Failed:
            Type: Fail
            Error: TrainingFailed
            Cause: The run of the same name says why. See GET /v1/training-runs.
