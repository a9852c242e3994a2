#pragma once

#include "doctor/Check.h"
#include "ui/backend/Backend.h"
#include "ui/widgets/Page.h"

namespace aik::ui {

/// What the doctor's fix buttons do.
class Remedies : public QObject {
    Q_OBJECT

public:
    Remedies(Backend& backend, QObject* parent);

    static QString titleOf(Remedy remedy);
    void apply(const Check& check);

signals:
    /// Something has changed, and is worth checking again.
    void applied();
    void failed(const aik::Error& error);
    void sectionWanted(aik::ui::Section section, const QString& subject);

private:
    void run(Worker::Job<void> job);
    void startServer();

    Backend& m_backend;
};

} // namespace aik::ui
