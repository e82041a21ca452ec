#pragma once

// Everything that a service needs.
#include <breakerboard/core/window/cycle_clock.h>
#include <breakerboard/service/balancer/eureka/eureka_client.h>
#include <breakerboard/service/balancer/typed_client.h>
#include <breakerboard/service/breaker/breakers.h>
#include <breakerboard/service/breaker/collapser.h>
#include <breakerboard/service/breaker/command.h>
#include <breakerboard/service/endpoint/endpoints.h>
#include <breakerboard/service/threads/pause.h>
