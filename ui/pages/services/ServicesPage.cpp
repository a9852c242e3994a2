#include "ui/pages/services/ServicesPage.h"

#include "ui/guide/Guide.h"
#include "ui/models/HealthWording.h"
#include "ui/models/Wording.h"
#include "ui/pages/services/ServicePage.h"

namespace aik::ui {

ServicesPage::ServicesPage(Backend& backend)
    : Page("servicesPage", tr("Services"), tr("The folders, sites and APIs that your AI apps can use."))
    , m_backend(backend)
    , m_rows(new RowsModel(
          {{tr("Service")}, {tr("Kind"), 168, 520}, {tr("Access keys"), 104, 680, true}, {tr("Health"), 144}},
          this))
{
    QPushButton* adder = button("addService", tr("Add a service"), ButtonKind::Primary, "plus");
    addToHeader(adder);
    auto* table = new Table("services", tr("Services"), m_rows, Table::Lines::Two);
    table->fitToRows();
    table->emptyState()->present("services", tr("No services yet"),
                                 tr("Add a folder of notes, or a service that you have a key for."),
                                 tr("Add a service"), [this] { addService(); });
    add(table);

    refreshOn(&backend, &Backend::trafficChanged);
    connect(adder, &QPushButton::clicked, this, &ServicesPage::addService);
    connect(table, &Table::opened, this, &ServicesPage::showSubject);
}

void ServicesPage::showSubject(const QString& subject)
{
    open(new ServicePage(m_backend, subject.toStdString()));
}

void ServicesPage::refresh()
{
    QList<RowsModel::Row> rows;
    for (const ServiceConfig& service : m_backend.settings().services) {
        const Source& source = service.definition.source;
        const auto keys = std::ranges::count_if(m_backend.keys(), [&](const KeyReport& key) {
            return key.grant.service == service.name() && key.grant.holder == Grant::Holder::AccessKey
                   && key.state == Grant::State::Active;
        });
        rows.append({toQString(service.name()),
                     {{toQString(service.name()),
                       Wording::location(source),
                       Wording::iconName(source),
                       {},
                       TextStyle::Strong},
                      Cell::muted(Wording::kind(source)),
                      Cell::muted(Wording::count(keys)),
                      Cell::of(HealthWording::service(m_backend, service).status)}});
    }
    m_rows->setRows(rows);
}

void ServicesPage::addService()
{
    Guide::begin(m_backend, *this);
}

} // namespace aik::ui
