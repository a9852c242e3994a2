#pragma once

#include "admin/ServiceDocuments.h"
#include "clients/PastedService.h"
#include "ui/backend/Backend.h"
#include "ui/guide/GuideStep.h"
#include "ui/widgets/Card.h"
#include "ui/widgets/SecretField.h"

namespace aik::ui {

/// Takes a key, an address, a vendor's snippet, a folder or an OpenAPI file, tests it and saves it as a
/// service. Nothing is sent to a host before its name has been on show.
class SourceStep : public GuideStep {
    Q_OBJECT

public:
    SourceStep(Backend& backend, bool isFirstRun);

    /// A folder, or else an OpenAPI file.
    void takePath(const QString& path);

signals:
    /// `finding` is what the test has shown.
    void added(const std::string& service, const QString& finding);
    /// The user would rather fill in every detail.
    void formWanted();

protected:
    void submit() override;

private:
    QWidget* otherSources();
    void takePaste(const QString& text);
    void takeAddress(const QString& text);
    void fillIn(const PastedService& found);
    void forget();
    void present();
    void loadDescription(const QString& location);
    ServiceRequest request() const;
    void add(const ServiceRequest& wanted);

    Backend& m_backend;
    PastedService m_found;
    QString m_folder;
    std::optional<LoadedDocument> m_description;

    SecretField* m_paste;
    QWidget* m_providers;
    Label* m_whereToGet;
    Notice* m_recognised;
    QLineEdit* m_address;
    Label* m_host;
    SecretField* m_key;
    QWidget* m_keyField;
    QWidget* m_details;
    QWidget* m_others;
};

} // namespace aik::ui
