#pragma once

#include <QLineEdit>

namespace aik::ui {

/// A path to type or browse for. The field is named `objectName`.
class PathField : public QWidget {
    Q_OBJECT

public:
    enum class Kind { Folder, File, NewFile };

    PathField(const QString& objectName, const QString& accessibleName, Kind kind);

    /// Without the spaces and quotes that come with a pasted path, and with `~` spelled out.
    QString path() const;
    void setPath(const QString& path);

private:
    void browse(Kind kind);

    QLineEdit* m_text;
};

} // namespace aik::ui
