#pragma once

#include "admin/KeyAdmin.h"
#include "ui/widgets/Table.h"

namespace aik::ui {

/// The keys of one kind. A row's id is its grant's.
class KeyTable : public Table {
    Q_OBJECT

public:
    explicit KeyTable(Grant::Holder holder);

    /// Without a `service`, those of all services.
    void list(const std::vector<KeyReport>& keys, const Settings& settings, const std::string& service = {},
              bool withRevoked = false);

    /// The calls that carried a service key, whichever key the AI app gave.
    static std::int64_t callsThrough(const Grant& serviceKey, const std::vector<KeyReport>& keys);
    /// The stored key behind the grant of a service key; null where it has been removed.
    static const ServiceKey* storedKey(const Grant& grant, const Settings& settings);

private:
    KeyTable(Grant::Holder holder, RowsModel* rows);

    Grant::Holder m_holder;
    RowsModel* m_rows;
};

} // namespace aik::ui
