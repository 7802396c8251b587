extensions:
  HttpApiStage:
    Properties:
      DefaultRouteSettings:
        ThrottlingRateLimit: 100
        ThrottlingBurstLimit: 200

Outputs:
  ApiUrl:
    Description: The address of the API, without /v1
    Value: !GetAtt HttpApi.ApiEndpoint
