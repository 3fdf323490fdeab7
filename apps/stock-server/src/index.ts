export { createStockServer, type StockServerOptions } from './create-stock-server.ts';
