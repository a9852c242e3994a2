#include "ui/pages/activity/ExportPage.h"

#include "ui/dialogs/Confirm.h"
#include "ui/widgets/Card.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Forms.h"

#include <QDir>
#include <QStandardPaths>

namespace aik::ui {

ExportPage::ExportPage(Backend& backend, AuditFilter filter, bool isFiltered)
    : FormPage("exportPage", tr("Export activity"),
               isFiltered ? tr("Every entry that matches your filters, oldest first.")
                          : tr("Every entry, oldest first."),
               tr("Export"))
    , m_backend(backend)
    , m_filter(std::move(filter))
    , m_format(new Segments("exportFormat", tr("Format"), {tr("CSV"), tr("JSON Lines")}))
    , m_path(new PathField("exportPath", tr("Save as"), PathField::Kind::NewFile))
    , m_progress(named(new QProgressBar, "exportProgress", tr("Progress")))
{
    const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    m_path->setPath((documents.exists() ? documents : QDir::home())
                        .filePath("activity-" + QDate::currentDate().toString(Qt::ISODate) + ".csv"));
    auto* card = new Card;
    card->add(settingRow(tr("Format"), tr("CSV is for spreadsheets, JSON Lines for programs."), m_format));
    card->add(
        field(tr("Save as"), m_path, tr("The file holds the arguments of calls. Only you can read it.")));
    card->add(m_progress);
    add(card);
    m_progress->hide();

    m_progressWatch.setInterval(100);
    connect(&m_progressWatch, &QTimer::timeout, this,
            [this] { m_progress->setValue(int(100 * m_run->share)); });
    connect(m_format, &Segments::chosen, this, [this] {
        const QString path = m_path->path();
        if (enumNamed<ExportFormat>(QFileInfo(path).suffix().toStdString()))
            m_path->setPath(path.section('.', 0, -2) + '.' + toQString(nameOf(format())));
    });
}

ExportPage::~ExportPage()
{
    m_run->isCancelled = true;
}

ExportFormat ExportPage::format() const
{
    return m_format->current() == 0 ? ExportFormat::Csv : ExportFormat::JsonLines;
}

void ExportPage::submit()
{
    if (const QFileInfo file(m_path->path()); file.isFile())
        confirm(this, tr("Replace “%1”?").arg(file.fileName()), tr("A file of this name exists already."),
                tr("Replace"), [this] { start(); });
    else
        start();
}

void ExportPage::start()
{
    const auto write = [store = m_backend.profile().auditFile(), filter = m_filter, as = format(),
                        path = m_path->path(), run = m_run] {
        AuditStore audit(store);
        return exportAudit(audit, filter, as, path, [run](double share) {
            run->share = share;
            return !run->isCancelled;
        });
    };
    const Callback<std::int64_t> done = working<std::int64_t>(tr("Exporting…"), [this](std::int64_t rows) {
        notice()->present(Tone::Good, tr("Entries exported: %L1.").arg(rows),
                          QDir::toNativeSeparators(m_path->path()));
        content()->parentWidget()->hide();
        finish();
    });
    m_progress->setValue(0);
    m_progress->show();
    m_progressWatch.start();
    runInPool<std::int64_t>(this, write, [this, done](Result<std::int64_t> rows) {
        m_progressWatch.stop();
        m_progress->hide();
        done(std::move(rows));
    });
}

} // namespace aik::ui
