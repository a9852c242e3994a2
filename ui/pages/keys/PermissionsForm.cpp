#include "ui/pages/keys/PermissionsForm.h"

#include "ui/models/Wording.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Forms.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Tile.h"

namespace aik::ui {
namespace {

constexpr int expiryUnchanged = -1;

CheckList::Names namesMissingFrom(const CheckList::Names& all, const CheckList::Names& some)
{
    CheckList::Names missing;
    std::ranges::set_difference(all, some, std::inserter(missing, missing.end()));
    return missing;
}

} // namespace

PermissionsForm::PermissionsForm(Permissions start)
    : m_start(std::move(start))
    , m_expiry(comboBox("expiry", tr("Expires")))
    , m_budget(spinBox("budget", tr("Budget a minute"), 0, 1'000'000'000))
    , m_scopes(new CheckList("scopes", tr("Scopes")))
    , m_tools(new CheckList("keyTools", tr("Tools")))
    , m_offWith(new Label({}, TextStyle::Small))
    , m_approvals(new CheckList("approvals", tr("Always allowed")))
    , m_scopesCard(new Card(tr("Scopes"), tr("A tool needs every scope that the service names for it.")))
    , m_toolsCard(new Card(
          tr("Tools"),
          tr("Untick a tool to hide it from this key. The access level still applies to the others.")))
{
    auto* approvalsCard = new Card(
        tr("Always allowed"), tr("These changes go ahead without asking. Untick one to be asked again."));
    CheckList::Names approved;
    for (const auto& [name, digest] : m_start.alwaysAllowed)
        approved.insert(name);
    m_approvals->setNames(approved, {});
    approvalsCard->add(m_approvals);
    m_scopesCard->add(m_scopes);
    m_toolsCard->add(m_tools);
    m_toolsCard->add(m_offWith);
    setLayout(column({accessCard(), approvalsCard, limitsCard(), m_scopesCard, m_toolsCard}, 16));
    approvalsCard->setHidden(approved.empty());
    setCatalog({});
}

Card* PermissionsForm::accessCard()
{
    QVBoxLayout* tiles = column({});
    for (const auto& [access, iconName] :
         {std::pair(Access::Read, "eye"), {Access::Ask, "shield"}, {Access::Full, "edit"}}) {
        auto* tile = new Tile("access_" + toQString(nameOf(access)), iconName, Wording::access(access),
                              Wording::accessMeaning(access));
        tile->setCheckable(true);
        tile->setChecked(access == m_start.access);
        m_access.addButton(tile, int(access));
        tiles->addWidget(tile);
    }
    auto* card = new Card(tr("What it may do"));
    card->add(tiles);
    return card;
}

Card* PermissionsForm::limitsCard()
{
    QList<Option> choices{{tr("Never"), 0}};
    for (const int days : {1, 7, 30, 90, 365})
        choices.append({tr("In %Ln day(s)", nullptr, days), days});
    if (m_start.expires)
        choices.prepend({Wording::moment(*m_start.expires), expiryUnchanged});
    setOptions(m_expiry, choices);
    m_expiry->setMinimumWidth(160);
    m_budget->setFixedWidth(160);
    m_budget->setSpecialValueText(tr("No limit"));
    m_budget->setValue(m_start.budget.value_or(0));

    auto* card = new Card(tr("Limits"));
    card->add(settingRow(tr("Expires"), tr("Health tells you a week before."), m_expiry));
    card->add(divider());
    card->add(settingRow(
        tr("Budget a minute"),
        tr("A call costs 1, unless the service gives the tool another cost. 0 means no limit."), m_budget));
    return card;
}

void PermissionsForm::setCatalog(const Catalog& catalog)
{
    CheckList::Names tools = m_start.toolsOff;
    CheckList::Names scopes = m_start.scopes;
    std::vector<Text> ties;
    for (const Tool& tool : catalog.tools()) {
        tools.insert(tool.name);
        if (Text others = catalog.describeOffWith(tool.name); !others.isEmpty())
            ties.push_back(std::move(others));
        scopes.insert(tool.intent.scopes.begin(), tool.intent.scopes.end());
    }
    m_scopesAtStart = m_start.scopes.empty() ? scopes : m_start.scopes;
    m_tools->setNames(tools, m_start.toolsOff);
    m_scopes->setNames(scopes, namesMissingFrom(scopes, m_scopesAtStart));
    m_offWith->setTextOrHide(Wording::paragraph(ties));
    m_toolsCard->setHidden(tools.empty());
    m_scopesCard->setHidden(scopes.empty());
}

Result<PermissionsForm::Edit> PermissionsForm::edit() const
{
    std::optional<CheckList::Names> scopes;
    if (const CheckList::Names ticked = m_scopes->names(Qt::Checked); ticked != m_scopesAtStart) {
        // An empty set would mean every scope.
        if (ticked.empty())
            return Error{"scopes_none", Text::tr("No scope is ticked."),
                         Text::tr("Tick at least one scope.")};
        scopes = m_scopes->names(Qt::Unchecked).empty() ? CheckList::Names() : ticked;
    }
    return Edit([start = m_start, access = static_cast<Access>(m_access.checkedId()), scopes,
                 budget = m_budget->value(),
                 days = m_expiry->currentIndex() == 0 ? expiryUnchanged : m_expiry->currentData().toInt(),
                 toolsOff = m_tools->names(Qt::Unchecked),
                 withdrawn = m_approvals->names(Qt::Unchecked)](Permissions& permissions) {
        if (access != start.access)
            permissions.access = access;
        if (scopes)
            permissions.scopes = *scopes;
        if (budget != start.budget.value_or(0))
            permissions.budget = budget > 0 ? std::optional(budget) : std::nullopt;
        if (days != expiryUnchanged)
            permissions.expires = days > 0 ? std::optional(now() + std::chrono::days(days)) : std::nullopt;
        permissions.toolsOff =
            namesMissingFrom(permissions.toolsOff, namesMissingFrom(start.toolsOff, toolsOff));
        permissions.toolsOff.merge(namesMissingFrom(toolsOff, start.toolsOff));
        for (const std::string& name : withdrawn)
            permissions.alwaysAllowed.erase(name);
    });
}

} // namespace aik::ui
