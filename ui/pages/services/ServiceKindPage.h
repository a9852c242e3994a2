#pragma once

#include "ui/backend/Backend.h"
#include "ui/widgets/Page.h"
#include "ui/widgets/Tile.h"

namespace aik::ui {

/// The first step of adding a service: which kind, or which provider.
class ServiceKindPage : public Page {
    Q_OBJECT

public:
    explicit ServiceKindPage(Backend& backend);

signals:
    /// `remark` is what the user should know of how it was set up; it may be empty.
    void added(const std::string& name, const QString& remark);

private:
    Tile* tile(const ServiceDefinition& start, const QString& title, const QString& explanation);

    Backend& m_backend;
};

} // namespace aik::ui
