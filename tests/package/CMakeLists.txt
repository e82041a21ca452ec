find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_test(NAME package.documented_examples
         COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/documented_examples.py ${CMAKE_COMMAND}
                 ${PROJECT_BINARY_DIR} ${PROJECT_SOURCE_DIR})
set_tests_properties(package.documented_examples PROPERTIES TIMEOUT 600)
add_test(NAME package.documented_links
         COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/documented_links.py ${PROJECT_SOURCE_DIR})
add_test(NAME package.unique_names
         COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/unique_names.py ${PROJECT_SOURCE_DIR})
