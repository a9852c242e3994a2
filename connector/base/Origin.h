#pragma once

#include <QUrl>

#include <string>

namespace aik {

/// `scheme://host[:port]`, in one spelling for each origin: lower case, ASCII, no default port.
std::string originOf(const QUrl& url);

/// Whether the host is this computer, judged by its spelling alone.
bool isLoopback(const QUrl& url);

} // namespace aik
