#pragma once

#include "clients/PlainKey.h"
#include "ui/backend/Backend.h"

#include <QWidget>

namespace aik::ui {

/// Keeps the state of every AI app current while a page is in view. Apps rewrite their files in ways that a
/// file watcher misses, so it looks every second; unchanged files are not read.
class AppWatcher : public QObject {
    Q_OBJECT

public:
    AppWatcher(Backend& backend, QWidget* page);

    /// Empty until the first look has ended.
    const std::vector<AppStatus>& apps() const { return m_survey.apps; }
    const std::vector<PlainKey>& plainKeys() const { return m_survey.plainKeys; }

    void look();

signals:
    void looked();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Survey {
        std::vector<AppStatus> apps;
        std::vector<PlainKey> plainKeys;
    };

    Backend& m_backend;
    Survey m_survey;
    QTimer m_timer;
    int m_looksUnderWay = 0;
};

} // namespace aik::ui
