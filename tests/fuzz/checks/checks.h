#pragma once

#include <algorithm>
#include <cstddef>
#include <stdexcept>
#include <string_view>

// What must hold for any bytes at all. Each check throws if it does not.
namespace breakerboard::fuzz {

void framing(std::string_view bytes);
void stream(std::string_view bytes);
void spring(std::string_view bytes);
void checker(std::string_view bytes);
void prometheus(std::string_view bytes);
void packing(std::string_view bytes);
void registry(std::string_view bytes);

inline void require(bool holds, const char* what) {
    if (!holds)
        throw std::logic_error(what);
}

/// Passes the bytes on in pieces of changing sizes, which the bytes themselves choose.
void inPieces(std::string_view bytes, auto take) {
    while (!bytes.empty()) {
        const std::string_view piece = bytes.substr(0, 1 + (bytes.size() + std::size_t(bytes.front() & 0x7F)) % 11);
        take(piece);
        bytes.remove_prefix(piece.size());
    }
}

/// Passes on each stretch up to and including the separator, and then the rest.
void inParts(std::string_view bytes, std::string_view separator, auto take) {
    while (!bytes.empty()) {
        const std::string_view part =
            bytes.substr(0, std::min(bytes.find(separator), bytes.size()) + separator.size());
        take(part);
        bytes.remove_prefix(part.size());
    }
}

} // namespace breakerboard::fuzz
