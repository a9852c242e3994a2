#pragma once

#include "clients/AppConnections.h"
#include "ui/widgets/Card.h"
#include "ui/widgets/CodeBlock.h"
#include "ui/widgets/Notice.h"

namespace aik::ui {

/// What to paste by hand, and where. It stays empty until it is given a key, which it masks.
class ExamplesCard : public Card {
    Q_OBJECT

public:
    explicit ExamplesCard(const AiApp& app);

    void present(const Connection& connection);
    void forget();

signals:
    void wanted();

private:
    QPushButton* m_show;
    QVBoxLayout* m_shown;
};

} // namespace aik::ui
