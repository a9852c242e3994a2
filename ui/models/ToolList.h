#pragma once

#include "gateway/ServiceRegistry.h"
#include "ui/models/RowsModel.h"

namespace aik::ui {

/// A service's tools, read once so that searching them costs no parsing.
class ToolList {
    Q_DECLARE_TR_FUNCTIONS(aik::ui::ToolList)

public:
    struct Entry {
        const Tool* tool = nullptr;
        QString name;
        QString description;
        QString searchable;
        const ToolReview::Change* change = nullptr;
    };

    ToolList() = default;
    /// It parses every definition, so call it off the window's thread.
    explicit ToolList(Offer offer);

    bool isLoaded() const { return m_offer.catalog != nullptr; }
    const Offer& offer() const { return m_offer; }
    const Entry* find(const QString& name) const;
    Effect effectOf(const Entry& entry, const ServiceRules& rules) const;

    static QList<CellModel::Column> columns();
    /// The tools that hold every word of `search`.
    QList<RowsModel::Row> rows(const QString& search, bool onlyChanged, const ServiceRules& rules) const;
    QList<RowsModel::Row> setAsideRows(const QString& search) const;

    Status effectStatus(const Entry& entry, const ServiceRules& rules) const;
    /// How much of a model's context the tools that are on take up, in a sentence.
    QString contextSize(const ServiceRules& rules) const;

    static QString contextSize(std::size_t bytes);
    static QStringList wordsOf(const QString& search);
    /// `text` is case-folded.
    static bool holdsAll(const QString& text, const QStringList& words);
    /// The labels of the keys that may use all of `tools`.
    static QString keysThatMayUse(const std::vector<const Tool*>& tools, const ServiceConfig& service,
                                  const Settings& settings, const ToolReview& review);

private:
    Offer m_offer;
    std::vector<Entry> m_entries;
};

} // namespace aik::ui
