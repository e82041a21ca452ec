#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <string>

/// Makes `name`.pem and `name`.key in the folder, for 127.0.0.1. `options` are those of `openssl req`.
inline void issueCertificate(const std::filesystem::path& folder, const std::string& name,
                             const std::string& options = "-nodes") {
    const std::string command = "cd '" + folder.string() +
                                "' && openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 "
                                "-addext subjectAltName=IP:127.0.0.1 -subj /CN=" +
                                name + " -keyout " + name + ".key -out " + name + ".pem " + options +
                                " 2>/dev/null";
    ASSERT_EQ(std::system(command.c_str()), 0) << command; // NOLINT(concurrency-mt-unsafe)
}
