#pragma once

#include "ui/playground/ArgumentField.h"
#include "ui/playground/Errand.h"
#include "ui/widgets/Card.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Segments.h"

#include <QPlainTextEdit>

namespace aik::ui {

/// A call's arguments, as a form built from their schema or as JSON text. Both show the same values.
class ArgumentForm : public Card {
    Q_OBJECT

public:
    ArgumentForm();

    void present(const Errand& errand);
    /// Also fails, with `argument_altered`, while a value that the audit masked or cut is still there.
    Result<RawObject> arguments() const;

signals:
    /// The view was not changed, since what is entered cannot be read.
    void refused(const aik::Error& problem);

private:
    enum View { Fields, Raw };

    Result<RawObject> entered() const;
    void showView(View view);

    RawObject m_values;
    View m_shown = Fields;
    bool m_isAltered = false;
    QList<ArgumentField*> m_fields;
    Segments* m_view;
    QWidget* m_form;
    Label* m_remark;
    QPlainTextEdit* m_raw;
};

} // namespace aik::ui
