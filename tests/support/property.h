#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

/// Runs a RapidCheck property as part of a GoogleTest case.
#define EXPECT_PROPERTY(...) EXPECT_TRUE(rc::check(__VA_ARGS__))
