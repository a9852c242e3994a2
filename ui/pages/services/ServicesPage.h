#pragma once

#include "ui/backend/Backend.h"
#include "ui/widgets/Page.h"
#include "ui/widgets/Table.h"

namespace aik::ui {

class ServicesPage : public Page {
    Q_OBJECT

public:
    explicit ServicesPage(Backend& backend);

    /// A service's name.
    void showSubject(const QString& subject) override;

protected:
    void refresh() override;

private:
    void addService();

    Backend& m_backend;
    RowsModel* m_rows;
};

} // namespace aik::ui
