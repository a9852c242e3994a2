#pragma once

#include "store/ActivityChart.h"
#include "ui/backend/Backend.h"
#include "ui/widgets/Card.h"
#include "ui/widgets/Chart.h"
#include "ui/widgets/EmptyState.h"
#include "ui/widgets/Notice.h"
#include "ui/widgets/Segments.h"

#include <QComboBox>
#include <QGridLayout>

namespace aik::ui {

/// Calls, errors and latency from the audit, and the busiest tools.
class TrafficCard : public Card {
    Q_OBJECT

public:
    explicit TrafficCard(Backend& backend);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* figure(const QString& objectName, const QString& caption);
    void load();
    void present(const ActivityChart& chart);
    void presentSeries(const ActivityChart& chart);
    void presentBusiest(const ActivityChart& chart);

    Backend& m_backend;
    QComboBox* m_service;
    Segments* m_period;
    Notice* m_problem;
    EmptyState* m_empty;
    QWidget* m_content;
    QList<Label*> m_figures;
    QBoxLayout* m_charts;
    Chart* m_calls;
    Chart* m_latency;
    QGridLayout* m_busiest;
    QTimer m_rest; ///< Keeps a busy audit from being charted without pause.
    bool m_isLoading = false;
    bool m_isStale = false;
};

} // namespace aik::ui
