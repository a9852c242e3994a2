#pragma once

#include "ui/backend/Backend.h"
#include "ui/widgets/Badge.h"

namespace aik::ui {

/// How the window tells what has been observed of the server and the services.
class HealthWording {
    Q_DECLARE_TR_FUNCTIONS(aik::ui::HealthWording)

public:
    struct Finding {
        Status status;
        QString explanation;
    };

    static Finding server(const Backend& backend);
    /// Where AI apps reach the server, or would.
    static QString address(const Backend& backend);

    /// From real traffic. Of several service keys, one that fails counts.
    static Finding service(const Backend& backend, const ServiceConfig& service);
    static Finding providerVerdict(const std::optional<ServiceHealth>& health);
};

} // namespace aik::ui
