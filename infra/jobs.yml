Resources:
  JobMachine:
    Type: AWS::StepFunctions::StateMachine
    Properties:
      RoleArn: !GetAtt JobMachineRole.Arn
      Definition:
        Comment: Tags one corpus. The input is {id}, and all else is in the store.
        StartAt: Plan
        States:
          Plan:
            Type: Task
            Resource: !GetAtt JobPlanLambdaFunction.Arn
            # Every step is safe to repeat.
            # Jobs share the workers, so being throttled is waiting one's turn: for up to about 8 hours.
            Retry: &retry
              - ErrorEquals: [Lambda.TooManyRequestsException]
                IntervalSeconds: 2
                BackoffRate: 2
                MaxDelaySeconds: 120
                MaxAttempts: 500
                JitterStrategy: FULL
              - ErrorEquals: [States.ALL]
                IntervalSeconds: 2
                BackoffRate: 2
                MaxAttempts: 3
            Catch: &end-the-job
              - ErrorEquals: [States.ALL]
                ResultPath: $.error
                Next: Record the failure
            Next: Is there more to plan

          Is there more to plan:
            Type: Choice
            Choices:
              - Variable: $.more
                BooleanEquals: true
                Next: Plan
            Default: Tag each part

          Tag each part:
            Type: Map
            Label: Parts
            ItemsPath: $.items
            MaxConcurrency: ${file(infra/settings.cjs):workersOfAJob}
            ItemProcessor:
              ProcessorConfig:
                Mode: DISTRIBUTED
                ExecutionType: STANDARD # an express execution ends after five minutes
              StartAt: Tag
              States:
                Tag:
                  Type: Task
                  Resource: !GetAtt JobTagLambdaFunction.Arn
                  Retry: *retry
                  End: true
            ResultPath: $.items
            Catch: *end-the-job
            Next: Assemble

          Assemble:
            Type: Task
            Resource: !GetAtt JobAssembleLambdaFunction.Arn
            Retry: *retry
            Catch: *end-the-job
            Next: Is the result whole

          Record the failure:
            Type: Task
            Comment: A job whose result is already published keeps it.
            Resource: !GetAtt JobFailLambdaFunction.Arn
            Retry: *retry
            Next: Is the result whole

          Is the result whole:
            Type: Choice
            Choices:
              - Variable: $.status
                StringEquals: succeeded
                Next: Succeeded
            Default: Failed

          Succeeded:
            Type: Succeed

          Failed:
            Type: Fail
            Error: JobFailed
            Cause: The job of the same name says why. See GET /v1/jobs.
