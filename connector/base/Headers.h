#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace aik {

struct Header {
    std::string name;
    std::string value;
};

using Headers = std::vector<Header>;

/// The first header of that name, in any letter case.
std::optional<std::string_view> findHeader(const Headers& headers, std::string_view name);

/// Whether `text` is an HTTP token, as methods and header names must be.
bool isHttpToken(std::string_view text);

/// Whether `text` can be a header's value: no control character but the tab.
bool isHeaderValue(std::string_view text);

/// The media type of a Content-Type value, in lower case and without parameters.
std::string mediaTypeOf(std::string_view contentType);

} // namespace aik
