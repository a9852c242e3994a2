#include "ui/models/ToolList.h"

#include "ui/models/Wording.h"

namespace aik::ui {

ToolList::ToolList(Offer offer)
    : m_offer(std::move(offer))
{
    std::map<std::string_view, const ToolReview::Change*> changes;
    for (const ToolReview::Change& change : m_offer.review->changes)
        changes[change.tool] = &change;
    for (const Tool& tool : m_offer.catalog->tools()) {
        const Result<Json> definition = parseJson(tool.definition, 4 * limits::jsonDepth);
        const QString description =
            definition ? toQString(stringMember(*definition, "description")).trimmed() : QString();
        const QString terms =
            toQString(tool.name + ' ' + tool.intent.route + ' ' + joined(tool.intent.scopes));
        m_entries.push_back({&tool, toQString(tool.name), description,
                             (terms + ' ' + description.left(600)).toCaseFolded(), changes[tool.name]});
    }
}

const ToolList::Entry* ToolList::find(const QString& name) const
{
    const auto found = std::ranges::find(m_entries, name, &Entry::name);
    return found == m_entries.end() ? nullptr : &*found;
}

Effect ToolList::effectOf(const Entry& entry, const ServiceRules& rules) const
{
    return Policy(rules, {}, m_offer.review->heldAsWrites).effectOf(*entry.tool, entry.tool->intent);
}

Status ToolList::effectStatus(const Entry& entry, const ServiceRules& rules) const
{
    if (entry.tool->intentDependsOnArguments)
        return {Tone::Neutral, tr("By route"), "api"};
    return Wording::status(effectOf(entry, rules));
}

QList<CellModel::Column> ToolList::columns()
{
    return {{tr("Tool")},
            {tr("Scope"), 140, 700},
            {tr("Cost"), 60, 620, true},
            {tr("Effect"), 104},
            {tr("State"), 112, 380}};
}

QList<RowsModel::Row> ToolList::rows(const QString& search, bool onlyChanged, const ServiceRules& rules) const
{
    const QStringList words = wordsOf(search);
    const Cell on = Cell::muted(tr("On"));
    const Cell off = Cell::of({Tone::Neutral, tr("Off"), "blocked"});
    QList<RowsModel::Row> rows;
    for (const Entry& entry : m_entries) {
        if ((onlyChanged && !entry.change) || !holdsAll(entry.searchable, words))
            continue;
        const bool isOff = entry.tool->isOffIn(rules.toolsOff);
        Cell state = isOff ? off : on;
        if (entry.change && !isOff)
            state =
                Cell::of({Tone::Accent, entry.change->before.empty() ? tr("New") : tr("Changed"), "spark"});
        rows.append({entry.name,
                     {{.text = entry.name,
                       .secondLine = entry.description,
                       .style = isOff ? TextStyle::Muted : TextStyle::Strong},
                      Cell::muted(toQString(joined(entry.tool->intent.scopes))),
                      Cell::muted(QString::number(entry.tool->intent.cost)),
                      Cell::of(effectStatus(entry, rules)),
                      state}});
    }
    return rows;
}

QList<RowsModel::Row> ToolList::setAsideRows(const QString& search) const
{
    const QStringList words = wordsOf(search);
    QList<RowsModel::Row> rows;
    for (const SetAside& left : m_offer.catalog->setAside) {
        const Cell cell{
            .text = toQString(left.name), .secondLine = left.reason.translated(), .style = TextStyle::Strong};
        if (holdsAll((cell.text + ' ' + cell.secondLine).toCaseFolded(), words))
            rows.append({cell.text, {cell}});
    }
    return rows;
}

QString ToolList::contextSize(const ServiceRules& rules) const
{
    std::size_t bytes = 0;
    for (const Entry& entry : m_entries)
        bytes += entry.tool->isOffIn(rules.toolsOff) ? 0 : entry.tool->definition.size();
    return contextSize(bytes);
}

QString ToolList::contextSize(std::size_t bytes)
{
    // About four bytes make a token. Rounded up to hundreds, since each model counts in its own way.
    return bytes == 0
               ? QString()
               : tr("This list takes roughly %L1 tokens of an AI's context.").arg((bytes / 400 + 1) * 100);
}

QStringList ToolList::wordsOf(const QString& search)
{
    return search.toCaseFolded().simplified().split(' ');
}

bool ToolList::holdsAll(const QString& text, const QStringList& words)
{
    return std::ranges::all_of(words, [&](const QString& word) { return text.contains(word); });
}

QString ToolList::keysThatMayUse(const std::vector<const Tool*>& tools, const ServiceConfig& service,
                                 const Settings& settings, const ToolReview& review)
{
    QStringList keys;
    for (const Grant& grant : settings.grants) {
        const Policy policy(service.rules, grant.permissions, review.heldAsWrites);
        bool mayUse = grant.service == service.name() && checkActive(grant);
        bool asks = false;
        for (const Tool* tool : tools) {
            const Result<Clearance> clearance = policy.judgeUnseen(*tool);
            mayUse = mayUse && clearance;
            asks = asks || (clearance && *clearance == Clearance::NeedsApproval);
        }
        if (mayUse)
            keys << (asks ? tr("%1 (asks first)").arg(toQString(grant.label)) : toQString(grant.label));
    }
    return keys.isEmpty() ? tr("No key") : keys.join(", ");
}

} // namespace aik::ui
