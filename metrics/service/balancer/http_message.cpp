#include <breakerboard/service/balancer/http_message.h>
#include <breakerboard/service/breaker/failure.h>

#include <fmt/core.h>

#include <algorithm>

namespace breakerboard {
namespace {

bool isLetterDigitOr(std::string_view others, char each) {
    return (each >= 'a' && each <= 'z') || (each >= 'A' && each <= 'Z') || (each >= '0' && each <= '9') ||
           others.find(each) != std::string_view::npos;
}

bool isHttpToken(std::string_view text) {
    return !text.empty() && std::all_of(text.begin(), text.end(),
                                        [](char each) { return isLetterDigitOr("!#$%&'*+-.^_`|~", each); });
}

bool isControlCharacter(char each) {
    return static_cast<unsigned char>(each) < ' ' || each == '\x7f';
}

} // namespace

std::optional<std::string_view> findHeader(const std::vector<HttpHeader>& headers, std::string_view name) {
    for (const HttpHeader& each : headers)
        if (sameHeaderName(each.name, name))
            return each.value;
    return std::nullopt;
}

HttpStatusError::HttpStatusError(const std::string& service, HttpResponse response)
    : std::runtime_error(fmt::format("{} answered with status {}", service, response.status)),
      response_(std::move(response)) {}

std::string percentEncoded(std::string_view text) {
    std::string encoded;
    for (const char each : text)
        if (isLetterDigitOr("-._~", each))
            encoded += each;
        else
            encoded += fmt::format("%{:02X}", static_cast<unsigned char>(each));
    return encoded;
}

bool sameHeaderName(std::string_view one, std::string_view other) {
    const auto lower = [](char each) { return each >= 'A' && each <= 'Z' ? each - 'A' + 'a' : each; };
    return std::equal(one.begin(), one.end(), other.begin(), other.end(),
                      [&](char left, char right) { return lower(left) == lower(right); });
}

void requireWellFormed(const HttpRequest& request) {
    if (!isHttpToken(request.method))
        throw BadRequest("the method of a request must be one word, such as GET");
    if (std::ranges::any_of(request.url, [](char each) { return each == ' ' || isControlCharacter(each); }))
        throw BadRequest("the address of a request holds a space or a control character; encode it");
    for (const auto& [name, value] : request.headers) {
        if (!isHttpToken(name))
            throw BadRequest("the name of a header must be one word, such as Content-Type");
        if (std::ranges::any_of(value, [](char each) { return each != '\t' && isControlCharacter(each); }))
            throw BadRequest(fmt::format("the header {} holds a line break or another control character", name));
    }
}

} // namespace breakerboard
