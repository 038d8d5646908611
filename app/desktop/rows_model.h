#pragma once

#include <QAbstractListModel>
#include <QMetaProperty>

#include <vector>

namespace coil {

/// A list of gadgets for QML, with a role for each of their properties.
template <class Row>
class RowsModel : public QAbstractListModel {
public:
    const std::vector<Row>& rows() const { return m_rows; }

    /// Delegates live on where a row remains, and hear only of rows that differ.
    void setRows(const std::vector<Row>& rows) {
        const auto count = static_cast<int>(rows.size());
        const int kept = std::min(count, rowCount());
        if (count < rowCount()) {
            beginRemoveRows({}, kept, rowCount() - 1);
            m_rows.resize(kept);
            endRemoveRows();
        }
        for (int row = 0; row < kept; ++row)
            setRow(row, rows[row]);
        if (count > kept) {
            beginInsertRows({}, kept, count - 1);
            m_rows = rows;
            endInsertRows();
        }
    }

    void setRow(int row, const Row& value) {
        if (m_rows[row] != value) {
            m_rows[row] = value;
            Q_EMIT dataChanged(index(row), index(row));
        }
    }

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        return Row::staticMetaObject.property(role - Qt::UserRole).readOnGadget(&m_rows[index.row()]);
    }

    QHash<int, QByteArray> roleNames() const override {
        QHash<int, QByteArray> names;
        for (int property = 0; property < Row::staticMetaObject.propertyCount(); ++property)
            names[Qt::UserRole + property] = Row::staticMetaObject.property(property).name();
        return names;
    }

private:
    std::vector<Row> m_rows;
};

} // namespace coil
