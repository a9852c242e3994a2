#pragma once

#include "ui/playground/ResultParts.h"
#include "ui/widgets/Card.h"
#include "ui/widgets/Notice.h"
#include "ui/widgets/Segments.h"

namespace aik::ui {

/// How a call ended, how long it took, and what came back.
class ResultCard : public Card {
    Q_OBJECT

public:
    ResultCard();

    void present(const Reply& reply, ResultParts parts, std::chrono::microseconds duration);

private:
    void showParts();
    QWidget* widgetFor(const ResultParts::Part& part);

    ResultParts m_result;
    Segments* m_view;
    Badge* m_outcome;
    Label* m_figures;
    Notice* m_problem;
    QVBoxLayout* m_parts;
    Label* m_cut;
};

} // namespace aik::ui
