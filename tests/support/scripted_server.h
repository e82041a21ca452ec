#pragma once

#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <cstring>
#include <functional>
#include <list>
#include <stop_token>
#include <string>
#include <system_error>
#include <thread>

/// A port on loopback. Until it listens, it refuses connections.
class LoopbackPort {
public:
    LoopbackPort() {
        socklen_t size = sizeof address_;
        if (bind(socket_, raw(), size) != 0 || getsockname(socket_, raw(), &size) != 0)
            throw std::system_error(errno, std::generic_category());
    }
    LoopbackPort(const LoopbackPort&) = delete;
    ~LoopbackPort() { close(socket_); }

    int socket() const { return socket_; }
    int port() const { return ntohs(address_.sin_port); }
    std::string address() const { return "127.0.0.1:" + std::to_string(port()); }

    void connectTo(int port) const {
        sockaddr_in peer = address_;
        peer.sin_port = htons(static_cast<std::uint16_t>(port));
        if (connect(socket_, reinterpret_cast<sockaddr*>(&peer), sizeof peer) != 0)
            throw std::system_error(errno, std::generic_category());
    }

    /// From now on a connection is neither made nor refused, since `filler` takes the only place in the queue.
    void stall(const LoopbackPort& filler) const {
        if (listen(socket_, 0) != 0)
            throw std::system_error(errno, std::generic_category());
        filler.connectTo(port());
    }

private:
    sockaddr* raw() { return reinterpret_cast<sockaddr*>(&address_); }

    int socket_ = ::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    sockaddr_in address_{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
};

/// An HTTP server whose every byte is up to a script, so that it can also stay silent or hang up.
class ScriptedServer : public LoopbackPort {
public:
    struct Exchange {
        std::string request;
        /// By the kernel's clock, so that a busy machine cannot change the order of arrivals.
        std::chrono::nanoseconds arrived;
        std::stop_token stop;
        int socket;

        void write(std::string_view bytes) const { send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL); }
        void hangUp() const { shutdown(socket, SHUT_RDWR); }
        void answer(const std::string& body, int status = 200, const std::string& headers = "") const {
            write("HTTP/1.1 " + std::to_string(status) + " X\r\nContent-Length: " + std::to_string(body.size()) +
                  "\r\n" + headers + "\r\n" + body);
        }
    };
    using Script = std::function<void(const Exchange&)>;

    explicit ScriptedServer(Script script) : script_(std::move(script)) {
        const int yes = 1;
        setsockopt(socket(), SOL_SOCKET, SO_TIMESTAMPNS, &yes, sizeof yes);
        setsockopt(socket(), IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
        listen(socket(), SOMAXCONN);
        accepting_ = std::jthread([this](const std::stop_token& stop) { acceptAll(stop); });
    }

    std::atomic<int> opened{0};
    std::atomic<int> closed{0};

private:
    void acceptAll(const std::stop_token& stop) {
        const std::stop_callback wake(stop, [this] { shutdown(socket(), SHUT_RDWR); });
        std::list<std::jthread> connections;
        for (int accepted = 0; (accepted = accept4(socket(), nullptr, nullptr, SOCK_CLOEXEC)) >= 0; ++opened)
            connections.emplace_back([this, accepted, stop] {
                serve({{}, {}, stop, accepted});
                close(accepted);
                ++closed;
            });
    }

    void serve(Exchange exchange) {
        const std::stop_callback wake(exchange.stop, [&exchange] { exchange.hangUp(); });
        while (receive(exchange))
            if (isWhole(exchange.request)) {
                script_(exchange);
                exchange.request.clear();
            }
    }

    static bool receive(Exchange& exchange) {
        std::array<char, 4096> bytes;
        alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(timespec))> control;
        iovec part{bytes.data(), bytes.size()};
        msghdr message{nullptr, 0, &part, 1, control.data(), control.size(), 0};
        const ssize_t size = recvmsg(exchange.socket, &message, 0);
        if (size <= 0)
            return false;
        exchange.request.append(bytes.data(), static_cast<std::size_t>(size));
        timespec time{};
        if (const cmsghdr* stamp = CMSG_FIRSTHDR(&message))
            std::memcpy(&time, CMSG_DATA(stamp), sizeof time);
        else
            clock_gettime(CLOCK_REALTIME, &time);
        exchange.arrived = std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
        return true;
    }

    static bool isWhole(const std::string& request) {
        const std::size_t end = request.find("\r\n\r\n");
        const std::size_t length = request.find("Content-Length: ");
        return end != std::string::npos &&
               request.size() >= end + 4 + (length < end ? std::stoul(request.substr(length + 16, 20)) : 0);
    }

    Script script_;
    std::jthread accepting_;
};
