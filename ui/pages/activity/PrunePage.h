#pragma once

#include "ui/backend/Backend.h"
#include "ui/widgets/FormPage.h"

#include <QDateEdit>

namespace aik::ui {

class PrunePage : public FormPage {
    Q_OBJECT

public:
    explicit PrunePage(Backend& backend);

signals:
    void pruned();

protected:
    void submit() override;

private:
    Backend& m_backend;
    QDateEdit* m_before;
};

} // namespace aik::ui
