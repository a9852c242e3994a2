#pragma once

#include <QUrl>

#include <optional>

namespace aik {

inline constexpr const char* consumerKeyVariable = "AI_CONSUMER_KEY";

/// Serves MCP on stdin and stdout until either closes, from the server at `url` or else from this profile's
/// connector. It opens no store, except to start the connector. Runs the application's event loop.
void runLauncher(const std::optional<QUrl>& url);

} // namespace aik
