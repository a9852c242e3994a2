#pragma once

#include "clients/AppStatus.h"
#include "ui/widgets/StatusRow.h"

#include <QCoreApplication>

namespace aik::ui {

/// How the window tells the state of an AI app.
class AppWording {
    Q_DECLARE_TR_FUNCTIONS(aik::ui::AppWording)

public:
    static QString iconName(const AiApp& app);
    /// `link` is null where the app has none for the service.
    static void present(StatusRow& row, const AppStatus& status, const AppLink* link);
};

} // namespace aik::ui
