#include "ui/pages/tools/ContentsTable.h"

#include "ui/models/ToolList.h"
#include "ui/models/Wording.h"
#include "ui/widgets/Layouts.h"

namespace aik::ui {

ContentsTable::ContentsTable(Backend& backend)
    : m_backend(backend)
    , m_rows(new RowsModel({{tr("Name")},
                            {tr("Scope"), 120, 700},
                            {tr("Cost"), 60, 620, true},
                            {tr("Effect"), 104},
                            {tr("Open to"), 150, 380}},
                           this))
    , m_table(new Table("contents", tr("Resources or prompts"), m_rows, Table::Lines::Two))
    , m_footnote(new Label({}, TextStyle::Small))
{
    setLayout(column({{m_table, 1}, m_footnote}));
    connect(m_table, &Table::opened, this, [this](const QString& index) {
        emit opened(Errand::of(m_service, m_kind, m_entries.at(index.toUInt())));
    });
}

void ContentsTable::present(const std::string& service, ContentKind kind, const Offer& offer,
                            const QString& search)
{
    const bool isNew = service != m_service || kind != m_kind;
    m_service = service;
    m_kind = kind;
    m_offer = offer;
    m_search = search;
    isNew ? load() : list();
}

void ContentsTable::load()
{
    using Entries = std::vector<ContentEntry>;
    m_entries.clear();
    list();
    m_table->emptyState()->present("clock", tr("Asking the service…"), {});
    m_backend.server().withGateway<Entries>(
        this,
        [service = m_service, kind = m_kind](Gateway& gateway, const Callback<Entries>& done) {
            listContents(gateway, service, kind, done);
        },
        [this, thisLoad = ++m_loads](Result<Entries> entries) {
            if (thisLoad != m_loads)
                return;
            if (!entries)
                return m_table->emptyState()->present("warning", entries.error().summary.translated(),
                                                      entries.error().fix.translated(), tr("Try again"),
                                                      [this] { load(); });
            m_entries = std::move(*entries);
            m_table->emptyState()->present("search", tr("Nothing to show"),
                                           m_entries.empty() ? tr("The service lists none just now.")
                                                             : tr("Names and descriptions were searched."),
                                           tr("Ask the service again"), [this] { load(); });
            list();
        });
}

void ContentsTable::list()
{
    const QStringList words = ToolList::wordsOf(m_search);
    std::map<std::vector<std::string>, QList<Cell>> terms;
    QList<RowsModel::Row> rows;
    std::size_t bytes = 0;
    for (std::size_t index = 0; index < m_entries.size(); ++index) {
        const ContentEntry& entry = m_entries[index];
        const Cell name{.text = toQString(entry.id),
                        .secondLine = toQString(entry.description),
                        .style = TextStyle::Strong};
        bytes += entry.listedSize;
        if (!ToolList::holdsAll((name.text + ' ' + name.secondLine).toCaseFolded(), words))
            continue;
        if (!terms.contains(entry.toolsBehind))
            terms[entry.toolsBehind] = termsOf(entry.toolsBehind);
        rows.append({QString::number(index), QList{name} + terms[entry.toolsBehind]});
    }
    m_rows->setRows(rows);
    m_footnote->setTextOrHide(m_entries.size() >= mostContentEntries
                                  ? tr("Only the first %L1 are listed.").arg(m_entries.size())
                                  : ToolList::contextSize(bytes));
}

QList<Cell> ContentsTable::termsOf(const std::vector<std::string>& toolsBehind) const
{
    std::vector<const Tool*> tools;
    std::vector<std::string> scopes;
    for (const std::string& name : toolsBehind) {
        if (const Tool* tool = m_offer.catalog->find(name)) {
            tools.push_back(tool);
            scopes.insert(scopes.end(), tool->intent.scopes.begin(), tool->intent.scopes.end());
        }
    }
    const ServiceConfig* service = m_backend.service(m_service);
    return {Cell::muted(toQString(joined(scopes))), Cell::muted("1"), Cell::of(Wording::status(Effect::Read)),
            Cell::muted(service
                            ? ToolList::keysThatMayUse(tools, *service, m_backend.settings(), *m_offer.review)
                            : QString())};
}

} // namespace aik::ui
