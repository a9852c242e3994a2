#pragma once

#include "ui/widgets/Page.h"

namespace aik::ui {

/// Stands in for the main window while the profile cannot be opened.
class StartupProblem : public Page {
    Q_OBJECT

public:
    explicit StartupProblem(const QString& profileFolder);

signals:
    void retryWanted();
};

} // namespace aik::ui
