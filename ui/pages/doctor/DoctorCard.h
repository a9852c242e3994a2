#pragma once

#include "doctor/Diagnosis.h"
#include "ui/backend/Backend.h"
#include "ui/pages/doctor/ChainView.h"
#include "ui/pages/doctor/Remedies.h"
#include "ui/widgets/Card.h"
#include "ui/widgets/Controls.h"

namespace aik::ui {

/// The doctor: the chain of one service, its first broken link, and the fix. It runs only when asked, since
/// a check contacts every service.
class DoctorCard : public Card {
    Q_OBJECT

public:
    explicit DoctorCard(Backend& backend);

    void check();

signals:
    void sectionWanted(aik::ui::Section section, const QString& subject);

private:
    void take(Diagnosis diagnosis);
    void showChain();
    void showFinding(const Check& check);
    void copyReport();
    std::string shownService() const { return m_service->currentData().toString().toStdString(); }

    Backend& m_backend;
    std::optional<Diagnosis> m_diagnosis;
    Remedies* m_remedies;
    QPushButton* m_check;
    QPushButton* m_copy;
    QComboBox* m_service;
    Label* m_time;
    QWidget* m_choice;
    ChainView* m_chain;
    Notice* m_finding;
};

} // namespace aik::ui
