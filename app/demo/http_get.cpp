#include "http_get.h"

#include <curl/curl.h>
#include <fmt/core.h>

#include <memory>
#include <stdexcept>

namespace breakerboard::demo {
namespace {

std::size_t appendToBody(char* data, std::size_t, std::size_t length, void* body) {
    static_cast<std::string*>(body)->append(data, length);
    return length;
}

/// libcurl's multi interface, because its wait can be woken from another thread.
CURLcode performUntil(CURL* request, const std::stop_token& stop) {
    thread_local const std::unique_ptr<CURLM, decltype(&curl_multi_cleanup)> owned(curl_multi_init(),
                                                                                   curl_multi_cleanup);
    CURLM* const transfers = owned.get();
    const std::stop_callback wake(stop, [transfers] { curl_multi_wakeup(transfers); });
    curl_multi_add_handle(transfers, request);
    int count = 0;
    while (curl_multi_perform(transfers, &count) == CURLM_OK && count > 0 && !stop.stop_requested())
        curl_multi_poll(transfers, nullptr, 0, 1000, nullptr);
    const CURLMsg* done = curl_multi_info_read(transfers, &count);
    const CURLcode result = done ? done->data.result : CURLE_ABORTED_BY_CALLBACK;
    curl_multi_remove_handle(transfers, request);
    return result;
}

} // namespace

std::string httpGet(const std::string& url, const std::stop_token& stop) {
    const std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> request(curl_easy_init(), curl_easy_cleanup);
    std::string body;
    curl_easy_setopt(request.get(), CURLOPT_URL, url.c_str());
    curl_easy_setopt(request.get(), CURLOPT_PROTOCOLS_STR, "http,https");
    curl_easy_setopt(request.get(), CURLOPT_PROXY, "");
    curl_easy_setopt(request.get(), CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(request.get(), CURLOPT_FAILONERROR, 1L);
    curl_easy_setopt(request.get(), CURLOPT_FORBID_REUSE, 1L); // cpp-httplib polls each idle connection.
    curl_easy_setopt(request.get(), CURLOPT_WRITEFUNCTION, appendToBody);
    curl_easy_setopt(request.get(), CURLOPT_WRITEDATA, &body);
    if (const CURLcode result = performUntil(request.get(), stop); result != CURLE_OK)
        throw std::runtime_error(fmt::format("GET {}: {}", url, curl_easy_strerror(result)));
    return body;
}

} // namespace breakerboard::demo
