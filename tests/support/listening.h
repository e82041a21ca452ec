#pragma once

#include <filesystem>
#include <fstream>
#include <iterator>
#include <set>
#include <sstream>
#include <string>
#include <vector>

/// As the kernel writes 127.0.0.1.
inline const std::string loopbackInHex = "0100007F";

/// The address of each TCP socket on which a process listens, as the kernel has it.
inline std::vector<std::string> listeningAddresses(const std::string& process = "self") {
    const std::filesystem::path folder = "/proc/" + process;
    std::set<std::string> descriptors;
    std::error_code closedMeanwhile;
    for (const auto& descriptor : std::filesystem::directory_iterator(folder / "fd"))
        descriptors.insert(read_symlink(descriptor, closedMeanwhile));

    std::vector<std::string> addresses;
    for (const char* table : {"net/tcp", "net/tcp6"}) {
        std::ifstream rows(folder / table);
        for (std::string row; std::getline(rows, row);) {
            std::istringstream words(row);
            const std::vector<std::string> cells(std::istream_iterator<std::string>(words), {});
            if (cells.at(3) == "0A" && descriptors.contains("socket:[" + cells.at(9) + ']'))
                addresses.push_back(cells[1].substr(0, cells[1].find(':')));
        }
    }
    return addresses;
}
