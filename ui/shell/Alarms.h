#pragma once

#include "ui/backend/Backend.h"

namespace aik::ui {

/// Tells of trouble that only a person can end: the connector cannot serve, or a service's key does not
/// work. Each is told once, when it begins.
class Alarms : public QObject {
    Q_OBJECT

public:
    Alarms(Backend& backend, QObject* parent);

signals:
    void raised(const QString& title, const QString& text);

private:
    void checkServer();
    void checkServices();

    Backend& m_backend;
    Timestamp m_started = now();
    bool m_serverFails = false;
    std::set<std::string> m_failingServices;
};

} // namespace aik::ui
