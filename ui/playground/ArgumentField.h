#pragma once

#include "base/Json.h"

#include <QComboBox>
#include <QLineEdit>

namespace aik::ui {

/// The control for one argument, chosen by its schema. It is named `argument_<name>`.
class ArgumentField : public QWidget {
    Q_OBJECT

public:
    ArgumentField(std::string name, const Json& schema, bool isRequired);

    const std::string& name() const { return m_name; }
    /// `json` is null for an argument that is not given. A text that the audit has altered is left blank.
    void setValue(const std::string* json, bool mayBeAltered);
    /// Since setValue(). What the user has not touched is sent as it came.
    bool isEdited() const { return m_isEdited; }
    /// As JSON, or empty for an argument that is not given. Fails with `argument_invalid`.
    Result<std::string> value() const;

private:
    enum class Shape { Text, Number, Choice, Structure };

    QWidget* makeControl(const Json& schema);

    std::string m_name;
    Shape m_shape = Shape::Structure;
    QLineEdit* m_text = nullptr;
    QComboBox* m_choice = nullptr;
    QString m_placeholder;
    bool m_isEdited = false;
};

} // namespace aik::ui
