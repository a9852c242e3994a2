#pragma once

#include "clients/AppConnections.h"
#include "ui/backend/Backend.h"
#include "ui/widgets/Notice.h"

#include <QCoreApplication>

namespace aik::ui {

/// Bringing AI apps' configs up to date, for any page that has a notice to tell of it in.
class AppUpdates {
    Q_DECLARE_TR_FUNCTIONS(aik::ui::AppUpdates)

public:
    /// Looks for apps that point at where the connector was, and makes the offer if there are any.
    static void offerIfNeeded(Backend& backend, Notice& notice);
    /// Gives whether any of `apps` needs it. The result is told in `outcome`.
    static bool offer(Backend& backend, const std::vector<AppStatus>& apps, Notice& notice, Notice& outcome);
    /// The first entry that could not be written, or else which apps to restart.
    static void present(Notice& notice, const std::vector<EntryUpdate>& updates);
};

} // namespace aik::ui
