service: lexema
frameworkVersion: "4"
configValidationMode: error

provider:
  name: aws
  runtime: nodejs24.x
  architecture: arm64
  region: ${opt:region, env:AWS_REGION, 'eu-central-1'}
  memorySize: 1769 # one full vCPU
  logRetentionInDays: 30
  versionFunctions: false
  environment:
    LEXEMA_BUCKET: !Ref StoreBucket
    LEXEMA_CORPUS_BUCKET: !Ref CorpusBucket
    LEXEMA_TABLE: !Ref StoreTable
    POWERTOOLS_SERVICE_NAME: ${self:service}-${sls:stage}

custom:
  corsOrigins: ${param:corsOrigins, env:LEXEMA_CORS_ORIGINS, ''}
  jobConcurrency: ${param:jobConcurrency, env:LEXEMA_JOB_CONCURRENCY, ''}
  alarmEmail: ${param:alarmEmail, env:LEXEMA_ALARM_EMAIL, ''}

# One zip serves every function, so the models are uploaded once.
package:
  excludeDevDependencies: false # scripts/bundle.ts has already chosen what goes in
  patterns:
    - "!**"
    - build/lambda/**

functions:
  api:
    handler: build/lambda/api.handler
    role: ApiRole
    timeout: 28 # under the gateway's 30 s
    environment:
      LEXEMA_TRAINING_MACHINE: !Ref TrainingMachine
      LEXEMA_CORS_ORIGINS: ${self:custom.corsOrigins}
      LEXEMA_JWT_ISSUER: ${param:jwtIssuer, env:LEXEMA_JWT_ISSUER, ''}
      LEXEMA_JWT_AUDIENCE: ${param:jwtAudience, env:LEXEMA_JWT_AUDIENCE, ''}
    events:
      # The app checks keys and tokens, and answers CORS preflights.
      - httpApi: "*"

  annotations:
    handler: build/lambda/annotations.handler
    role: AnnotationsRole
    timeout: 300
    environment:
      LEXEMA_TRAINING_MACHINE: !Ref TrainingMachine
    events:
      - sqs:
          arn: !GetAtt AnnotationsQueue.Arn
          batchSize: 1
          maximumConcurrency: 2
          functionResponseType: ReportBatchItemFailures

  schedule:
    handler: build/lambda/schedule.handler
    role: ScheduleRole
    memorySize: 512
    timeout: 60
    environment:
      LEXEMA_TRAINING_MACHINE: !Ref TrainingMachine
    events:
      - schedule: cron(17 3 * * ? *)

  plan:
    handler: build/lambda/plan.handler
    role: PlanRole
    timeout: 900

  train:
    handler: build/lambda/train.handler
    role: TrainRole
    memorySize: 3008 # the most that a new account allows
    timeout: 900

  publish:
    handler: build/lambda/publish.handler
    role: PublishRole
    timeout: 900

  fail:
    handler: build/lambda/fail.handler
    role: FailRole
    memorySize: 512
    timeout: 60

  inbox:
    handler: build/lambda/inbox.handler
    role: InboxRole
    memorySize: 512
    timeout: 60
    environment:
      LEXEMA_JOB_MACHINE: !Ref JobMachine
    events:
      - sqs:
          arn: !GetAtt InboxQueue.Arn
          batchSize: 10
          maximumConcurrency: 2
          functionResponseType: ReportBatchItemFailures

  jobPlan:
    handler: build/lambda/job-plan.handler
    role: JobPlanRole
    timeout: 900

  jobTag:
    handler: build/lambda/job-tag.handler
    role: JobTagRole
    timeout: 900
    reservedConcurrency: ${file(infra/settings.cjs):workersInAll, null}

  jobAssemble:
    handler: build/lambda/job-assemble.handler
    role: JobAssembleRole
    timeout: 900

  jobFail:
    handler: build/lambda/job-fail.handler
    role: JobFailRole
    memorySize: 512
    timeout: 900

resources:
  - ${file(infra/store.yml)}
  - ${file(infra/api.yml)}
  - ${file(infra/triggers.yml)}
  - ${file(infra/training.yml)}
  - ${file(infra/corpora.yml)}
  - ${file(infra/jobs.yml)}
  - ${file(infra/roles.yml)}
  - ${file(infra/job-roles.yml)}
  - ${file(infra/alarms.yml)}
