#pragma once

#include <QString>

#include <vector>

namespace breakerboard {

/// Lines up cells by their width on a terminal, which fmt knows also for wide characters.
class TextTable {
public:
    /// Words go to the left of their column, and figures to the right.
    void addColumn(const QString& title, bool words) {
        words_.push_back(words);
        add(title.toUpper());
    }
    void add(const QString& cell) { cells_.push_back(cell.toStdString()); }

    std::string text() const;

private:
    std::vector<bool> words_;
    std::vector<std::string> cells_;
};

} // namespace breakerboard
