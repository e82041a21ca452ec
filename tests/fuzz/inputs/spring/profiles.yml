spring.profiles.active: a,b
base: &base {ReadTimeout: "${slow:2000}", MaxAutoRetries: 1}
shop:
  ribbon:
    <<: *base
    listOfServers: [one:1, two:2]
hystrix:
  command.default.execution.isolation.thread.timeoutInMilliseconds: 1000
  threadpool: {default: {maxQueueSize: 10, queueSizeRejectionThreshold: 20}}
---
spring.config.activate.on-profile: "a & !(c | d)"
feign.client.config.shop: {connect-timeout: 500, readTimeout: 900}
zuul.routes.shop: {serviceId: shop, retryable: true}
note: |
  two
  lines
