#pragma once

#include "admin/ServiceKeyAdmin.h"
#include "ui/widgets/PathField.h"
#include "ui/widgets/SecretField.h"
#include "ui/widgets/Segments.h"

namespace aik::ui {

/// A service key to paste, or the variable or file that will hold it.
class KeyInputField : public QWidget {
    Q_OBJECT

public:
    KeyInputField();

    bool isEmpty() const;
    Result<KeyInput> input() const;

private:
    enum Place { InKeychain, InVariable, InFile };

    Segments* m_place;
    SecretField* m_secret;
    QLineEdit* m_variable;
    PathField* m_file;
};

} // namespace aik::ui
