#pragma once

#include "admin/AuditAdmin.h"
#include "ui/backend/Backend.h"
#include "ui/widgets/FormPage.h"
#include "ui/widgets/PathField.h"
#include "ui/widgets/Segments.h"

#include <QProgressBar>

#include <atomic>

namespace aik::ui {

/// Writes the activity that matches a filter to a file. Leaving the page cancels it.
class ExportPage : public FormPage {
    Q_OBJECT

public:
    ExportPage(Backend& backend, AuditFilter filter, bool isFiltered);
    ~ExportPage() override;

protected:
    void submit() override;

private:
    struct Run {
        std::atomic<double> share = 0;
        std::atomic<bool> isCancelled = false;
    };

    ExportFormat format() const;
    void start();

    Backend& m_backend;
    AuditFilter m_filter;
    Segments* m_format;
    PathField* m_path;
    QProgressBar* m_progress;
    QTimer m_progressWatch;
    std::shared_ptr<Run> m_run = std::make_shared<Run>();
};

} // namespace aik::ui
