#pragma once

#include "store/ServiceConfig.h"
#include "ui/widgets/PathField.h"

#include <QComboBox>

namespace aik::ui {

/// The fields that say where a service is. They differ with its kind.
class SourceFields : public QWidget {
    Q_OBJECT

public:
    /// For a new REST API, the choice between tools and exploring can be left open.
    SourceFields(Source start, bool isNew);

    Result<Source> source() const;
    bool leavesModeOpen() const;

private:
    void addAddress(const QString& caption, const QUrl& url, const QString& hint);
    void addPath(const QString& caption, PathField::Kind kind, const QString& path, const QString& hint);
    void addOpenApi(const OpenApiSource& api, bool isNew);

    Source m_start;
    QLineEdit* m_address = nullptr;
    PathField* m_path = nullptr;
    QComboBox* m_mode = nullptr;
    QLineEdit* m_tags = nullptr;
};

/// The items of a list that was typed with commas between them.
std::vector<std::string> commaSeparated(const QString& text);

} // namespace aik::ui
