package dev.spirula.target.operation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spirula.ir.operation.SpirvOperation;
import java.util.List;
import org.junit.jupiter.api.Test;

class OperationRowsTest {
    /** A misspelt name, or an alias, would leave its instruction unchecked without a word. */
    @Test
    void eachNameIsTheGrammarsOwnAndHasOneRow() {
        List<String> names = RowText.parse(OperationRows.TEXT).stream()
                .flatMap(row -> row.names().stream())
                .toList();

        assertThat(names)
                .doesNotHaveDuplicates()
                .allSatisfy(name -> assertThat(SpirvOperations.named(name))
                        .extracting(SpirvOperation::name)
                        .isEqualTo(name));
    }
}
