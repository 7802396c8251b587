service: lexema
frameworkVersion: "4"
configValidationMode: error

provider:
  name: aws
  runtime: nodejs24.x
  architecture: arm64
  region: ${opt:region, env:AWS_REGION, 'eu-central-1'}
  logRetentionInDays: 30
  versionFunctions: false

package:
  individually: true
  excludeDevDependencies: false # scripts/bundle.ts has already chosen what goes in
  patterns:
    - "!**"
    - build/lambda/package.json
    - build/lambda/models/**

functions:
  api:
    handler: build/lambda/api.handler
    role: ApiRole
    memorySize: 1769 # one full vCPU
    timeout: 28 # under the gateway's 30 s
    package:
      patterns:
        - build/lambda/api.mjs
    events:
      - httpApi: GET /v1/health
      # Every other route, present or future, is closed.
      - httpApi:
          method: "*"
          path: /v1/{proxy+}
          authorizer:
            type: aws_iam

resources:
  - ${file(infra/api.yml)}
